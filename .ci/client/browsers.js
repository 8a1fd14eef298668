// The oldest browsers in which the client must work.
export const oldest = { chrome: 90, safari: 15 };
export const browsers = ["chrome 90", "safari 15.0", "ios_saf 15.0"];
