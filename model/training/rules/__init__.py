"""Which well-known lessons a sentence of a rule file states. A regression reads that off the network's states."""
