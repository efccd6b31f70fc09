// The few words that are needed before the game has loaded. All but English are model-translated.

const english = {
  downloading: "Fetching the game…",
  preparing: "Laying the table…",
  again: "Try again",
  noWebAssembly: "This game needs WebAssembly with SIMD. It is switched off, or this browser is too old.",
  noWebGl: "This game needs WebGL2. Switch on your browser’s graphics acceleration, or try another browser.",
  noDownload: "The game could not be downloaded. Check your connection.",
  noGraphics: "The browser keeps taking the graphics away.",
  crashed: "The game has stopped because of a fault.",
  saved: "Your game is saved.",
};

/** @typedef {keyof typeof english} Word */

/** @type {Map<string, Record<Word, string>>} */
const languages = new Map()
  .set("en", english)
  .set("de", {
    downloading: "Das Spiel wird geladen…",
    preparing: "Das Brett wird aufgebaut…",
    again: "Noch einmal",
    noWebAssembly: "Dieses Spiel braucht WebAssembly mit SIMD. Es ist ausgeschaltet, oder der Browser ist zu alt.",
    noWebGl: "Dieses Spiel braucht WebGL2. Schalte die Grafikbeschleunigung ein oder nimm einen anderen Browser.",
    noDownload: "Das Spiel ließ sich nicht laden. Prüfe deine Verbindung.",
    noGraphics: "Der Browser entzieht dem Spiel immer wieder die Grafik.",
    crashed: "Das Spiel wurde wegen eines Fehlers angehalten.",
    saved: "Deine Partie ist gespeichert.",
  })
  .set("fr", {
    downloading: "Téléchargement du jeu…",
    preparing: "Mise en place du plateau…",
    again: "Réessayer",
    noWebAssembly: "Ce jeu demande WebAssembly avec SIMD. Il est désactivé, ou ce navigateur est trop ancien.",
    noWebGl: "Ce jeu demande WebGL2. Activez l’accélération graphique, ou essayez un autre navigateur.",
    noDownload: "Le jeu n’a pas pu être téléchargé. Vérifiez votre connexion.",
    noGraphics: "Le navigateur interrompt sans cesse l’affichage.",
    crashed: "Le jeu s’est arrêté à cause d’une erreur.",
    saved: "Votre partie est enregistrée.",
  })
  .set("es", {
    downloading: "Descargando el juego…",
    preparing: "Preparando el tablero…",
    again: "Reintentar",
    noWebAssembly: "Este juego necesita WebAssembly con SIMD. Está desactivado o el navegador es demasiado antiguo.",
    noWebGl: "Este juego necesita WebGL2. Activa la aceleración gráfica o prueba otro navegador.",
    noDownload: "No se pudo descargar el juego. Comprueba tu conexión.",
    noGraphics: "El navegador interrumpe los gráficos una y otra vez.",
    crashed: "El juego se ha detenido por un fallo.",
    saved: "Tu partida está guardada.",
  })
  .set("it", {
    downloading: "Scarico il gioco…",
    preparing: "Preparo la tavola…",
    again: "Riprova",
    noWebAssembly: "Questo gioco richiede WebAssembly con SIMD. È disattivato, o il browser è troppo vecchio.",
    noWebGl: "Questo gioco richiede WebGL2. Attiva l’accelerazione grafica o prova un altro browser.",
    noDownload: "Impossibile scaricare il gioco. Controlla la connessione.",
    noGraphics: "Il browser continua a interrompere la grafica.",
    crashed: "Il gioco si è fermato per un errore.",
    saved: "La partita è salvata.",
  });

/**
 * @param {Word} word
 * @returns {string}
 */
export function say(word) {
  const wanted = [new URLSearchParams(location.search).get("lang") ?? "", ...navigator.languages];
  const spoken = wanted.map((tag) => languages.get(tag.slice(0, 2).toLowerCase())).find(Boolean);
  return (spoken ?? english)[word];
}
