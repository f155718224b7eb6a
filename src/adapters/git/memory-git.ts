export class MemoryGit {}
