export class ScriptedWriter {}
