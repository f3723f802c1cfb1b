// Pixi reads the user agent as it loads, and Node 20 has no navigator.
globalThis.navigator ??= { userAgent: '' };
