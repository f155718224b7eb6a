export class MemoryProcesses {}
