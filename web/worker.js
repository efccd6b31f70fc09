// Every engine's worker starts here, and is then told where its scripts are. This file is the same in
// every version, and so is still on the host when the version of an open tab has gone.

/** @type {Promise<{ hear: (message: unknown) => void }> | undefined} */
let scripts;

addEventListener("message", ({ data }) => {
  scripts ??= import(data.scripts);
  scripts.then(({ hear }) => hear(data), reportError);
});
