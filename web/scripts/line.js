// The line to a server, as in `crates/live/src/line`. A hidden tab gets no frames, so it is mended here.

import { wake } from "./waking.js";

/** A server answers each request at once, and speaks at least every ten seconds. */
const ANSWER_MILLISECONDS = 8000;
const SILENCE_MILLISECONDS = 25_000;
const FIRST_PAUSE_MILLISECONDS = 250;
const LONGEST_PAUSE_MILLISECONDS = 4000;
const TITLE = "Merels";

class Line {
  /** @type {{ text?: string, came: number }[]} With no text, the line was lost. */
  heard = [];
  /** @type {WebSocket | undefined} */
  #socket;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #deadline = Infinity;
  #pause = FIRST_PAUSE_MILLISECONDS;
  #began = 0;
  #notices = 0;
  #isKnownLost = false;
  #address = "";
  #hello = "";

  /**
   * @param {string} address
   * @param {string} hello
   */
  constructor(address, hello) {
    [this.#address, this.#hello] = [address, hello];
    this.#connect();
  }

  #connect() {
    this.close();
    [this.#began, this.#notices] = [performance.now(), 0];
    try {
      this.#socket = new WebSocket(this.#address);
    } catch {
      // A page from https may not open a socket that has no certificate.
      return this.#lose();
    }
    this.#socket.onopen = () => this.#socket?.send(this.#hello);
    this.#socket.onmessage = ({ data }) => this.#hear(String(data));
    this.#socket.onclose = () => this.#lose();
    this.#expect(ANSWER_MILLISECONDS);
  }

  /** @param {number} milliseconds */
  #expect(milliseconds) {
    if (performance.now() + milliseconds >= this.#deadline) return;
    clearTimeout(this.#timer);
    this.#deadline = performance.now() + milliseconds;
    this.#timer = setTimeout(() => this.#lose(), milliseconds);
  }

  /** @param {string} text */
  #hear(text) {
    [this.#deadline, this.#isKnownLost] = [Infinity, false];
    this.#expect(SILENCE_MILLISECONDS);
    if (this.#notices++ > 0 && text === '"ok"') return;
    if (document.hidden && this.#notices > 1 && /^\{"desk"|"step":\{"moved"/.test(text)) document.title = `● ${TITLE}`;
    this.heard.push({ text, came: performance.now() });
    wake();
  }

  #lose() {
    this.close();
    if (!this.#isKnownLost) {
      this.heard.push({ came: performance.now() });
      wake();
    }
    this.#isKnownLost = true;
    const hasLasted = performance.now() - this.#began > LONGEST_PAUSE_MILLISECONDS;
    this.#pause = hasLasted ? FIRST_PAUSE_MILLISECONDS : Math.min(2 * this.#pause, LONGEST_PAUSE_MILLISECONDS);
    // Chance spreads out the clients of a server that has just come back.
    this.#timer = setTimeout(() => this.#connect(), this.#pause * (0.5 + Math.random() / 2));
  }

  /** @param {string} text It is lost if the line is down. */
  send(text) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return;
    this.#socket.send(text);
    this.#expect(ANSWER_MILLISECONDS);
  }

  /** A phone that has slept, or has changed its network, may have a dead line and not know it. */
  check() {
    if (this.#socket) this.send(this.#hello);
    else this.#connect();
  }

  close() {
    clearTimeout(this.#timer);
    if (this.#socket) this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket?.close();
    [this.#socket, this.#deadline] = [undefined, Infinity];
  }
}

/** @type {Map<number, Line>} */
const lines = new Map();
let lastNumber = 0;

/**
 * @param {string} address
 * @param {string} hello
 * @returns {number}
 */
export function openLine(address, hello) {
  lines.set(++lastNumber, new Line(address, hello));
  return lastNumber;
}

/** @param {number} line */
export function closeLine(line) {
  lines.get(line)?.close();
  lines.delete(line);
}

/**
 * @param {number} line
 * @param {string} text
 */
export function sendOnLine(line, text) {
  lines.get(line)?.send(text);
}

/**
 * @param {number} line
 * @returns {{ text?: string, age: number } | undefined}
 */
export function takeFromLine(line) {
  const next = lines.get(line)?.heard.shift();
  return next && { text: next.text, age: performance.now() - next.came };
}

export function listenForReturns() {
  const check = () => lines.forEach((line) => line.check());
  addEventListener("online", check);
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) return;
    document.title = TITLE;
    check();
  });
}
