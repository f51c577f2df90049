// What the page says before the game runs, or when it cannot. A failure has a cause and advice.

const translations = {
  en: {
    loading: "Loading…",
    starting: "Setting up the board…",
    retry: "Try again",
    noWasm: ["This browser cannot run the game.", "Fiverow needs WebAssembly. Update the browser, or try another one."],
    noWebGL: ["This browser cannot draw the game.", "Fiverow needs WebGL 2. Turn on graphics acceleration in the browser's settings, or try another browser."],
    download: ["The download did not finish.", "Check your connection and try again."],
    stopped: ["The game has stopped.", "Your saved games are safe."],
  },
  de: {
    loading: "Wird geladen …",
    starting: "Das Brett wird aufgebaut …",
    retry: "Erneut versuchen",
    noWasm: ["Dieser Browser kann das Spiel nicht ausführen.", "Fiverow braucht WebAssembly. Aktualisiere den Browser oder nimm einen anderen."],
    noWebGL: ["Dieser Browser kann das Spiel nicht anzeigen.", "Fiverow braucht WebGL 2. Schalte die Grafikbeschleunigung in den Browser-Einstellungen ein oder nimm einen anderen Browser."],
    download: ["Der Download ist abgebrochen.", "Prüfe deine Verbindung und versuche es noch einmal."],
    stopped: ["Das Spiel wurde unterbrochen.", "Deine gespeicherten Partien sind sicher."],
  },
  sv: {
    loading: "Laddar …",
    starting: "Brädet ställs upp …",
    retry: "Försök igen",
    noWasm: ["Den här webbläsaren kan inte köra spelet.", "Fiverow behöver WebAssembly. Uppdatera webbläsaren eller prova en annan."],
    noWebGL: ["Den här webbläsaren kan inte visa spelet.", "Fiverow behöver WebGL 2. Slå på grafikacceleration i webbläsarens inställningar eller prova en annan webbläsare."],
    download: ["Hämtningen blev inte klar.", "Kontrollera anslutningen och försök igen."],
    stopped: ["Spelet har stannat.", "Dina sparade partier finns kvar."],
  },
};

const pageLanguage = [...navigator.languages, "en"]
  .map((locale) => locale.split("-")[0].toLowerCase())
  .find((code) => code in translations);
const words = translations[pageLanguage];
