export const READER_SETTINGS = {};
