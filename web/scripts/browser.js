// What this browser will do for the game, and the errands that the game sends it on.

import { keeping } from "./kept.js";
import { keepTheGame, keepThePlaces, surveyCopy } from "./offline.js";
import { wake } from "./waking.js";

const BUZZ_MILLISECONDS = 20;

/**
 * As `Browser` in `platform/tab.rs`.
 * @type {{ offline?: object, savesData: boolean, persists?: boolean, canInstall: boolean, canVibrate: boolean }}
 */
const findings = { savesData: false, canInstall: false, canVibrate: false };
let isNews = true;
/** @type {(Event & { prompt?: () => Promise<void> }) | undefined} */
let invitation;

/** @param {Partial<typeof findings>} news */
function learn(news) {
  const before = JSON.stringify(findings);
  if (JSON.stringify(Object.assign(findings, news)) === before) return;
  isNews = true;
  wake();
}

/** @returns {typeof findings | undefined} if they have changed */
export function takeFindings() {
  const news = isNews ? findings : undefined;
  isNews = false;
  return news;
}

let surveys = Promise.resolve();
let isSurveyDue = false;

/** Files that are kept during one survey need only one more. */
function survey() {
  if (isSurveyDue) return;
  isSurveyDue = true;
  surveys = surveys.then(async () => {
    isSurveyDue = false;
    learn({ offline: await surveyCopy() });
  });
}

/**
 * Safari clears a site after seven days without a visit, whatever it answers, unless it is on the Home Screen.
 * @param {"persist" | "persisted"} question The first may put a prompt before the player.
 * @returns {Promise<boolean>}
 */
async function persists(question) {
  if (navigator.vendor.startsWith("Apple")) return matchMedia("(display-mode: standalone)").matches;
  return (await navigator.storage?.[question]?.().catch(() => false)) ?? false;
}

const errands = {
  keepGame: keepTheGame,
  keepPlaces() {
    void keepThePlaces(survey);
    addEventListener("online", errands.keepPlaces);
  },
  askToPersist: async () => learn({ persists: await persists("persist") }),
  install() {
    invitation?.prompt?.().catch(() => {});
    learn({ canInstall: false });
  },
  // Before the first touch a browser only complains.
  vibrate: () => navigator.userActivation?.hasBeenActive && navigator.vibrate?.(BUZZ_MILLISECONDS),
};

/** @param {keyof typeof errands} errand */
export function runErrand(errand) {
  errands[errand]();
}

export function studyBrowser() {
  const { connection } = /** @type {{ connection?: { saveData?: boolean } }} */ (navigator);
  learn({
    savesData: Boolean(connection?.saveData) || matchMedia("(prefers-reduced-data: reduce)").matches,
    // A laptop has the function too, and no motor.
    canVibrate: "vibrate" in navigator && matchMedia("(any-pointer: coarse)").matches,
  });
  persists("persisted").then((isPromised) => isPromised && learn({ persists: true }));
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    invitation = event;
    learn({ canInstall: true });
  });
  addEventListener("appinstalled", errands.askToPersist);
  keeping.addEventListener("change", survey);
  navigator.serviceWorker?.ready.then(survey);
  survey();
}
