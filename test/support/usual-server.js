// Loaded before `hangman play`, so that its call to the usual port goes to USUAL_SERVER, whatever else is running.
const { fetch } = globalThis;
globalThis.fetch = (url, init) => fetch(url.replace('http://127.0.0.1:8787', process.env.USUAL_SERVER), init);
