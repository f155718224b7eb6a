export const ROUTINE_SETTINGS = {};
