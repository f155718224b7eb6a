"""The further lessons: those that the network was not trained on, and that a regression reads off its states."""
