// Tells a player that their turn has come: in the tab's title, by vibration and with a tone.
// None of the three needs HTTPS, which notifications would.
const page = document.body.dataset;
const title = document.title;
const soundButton = document.querySelector("[data-turn-sound]");
const atTable = document.body.matches(".at-table");
const ALERTED = `turn-${page.campaign}`;
let audio = null;
let unlocked = false;
let resting = 0;
let asked = 0;

const muted = () => localStorage.getItem("turn-sound") === "off";

// A running context keeps a phone's sound hardware awake, so it runs only for a chime.
function wakeAudio() {
  (audio ??= new AudioContext()).resume().then(() => (unlocked = true));
  clearTimeout(resting);
  resting = setTimeout(() => audio.suspend(), 1000);
}

function chime() {
  if (muted() || !audio) return;
  wakeAudio();
  for (const [delay, pitch] of [[0, 660], [0.16, 880]]) {
    const start = audio.currentTime + delay;
    const tone = new OscillatorNode(audio, { frequency: pitch });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.2, start).exponentialRampToValueAtTime(0.001, start + 0.3);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.3);
  }
}

function announce() {
  const mark = document.getElementById("my-turn");
  const turn = mark?.dataset.turn ?? "";
  document.title = mark ? `▶ ${mark.querySelector("b").textContent} · ${title}` : title;
  if (turn && turn !== sessionStorage.getItem(ALERTED)) {
    navigator.vibrate?.([150, 80, 150]);
    chime();
  }
  sessionStorage.setItem(ALERTED, turn);
}

// The table's own refresh brings the mark; any other page has to ask for it.
async function ask() {
  const mine = ++asked;
  const response = await fetch(page.turnUrl, { cache: "no-store" }).catch(() => null);
  if (!response?.ok || response.redirected) return;
  const mark = await response.text();
  if (mine !== asked) return;
  document.getElementById("my-turn")?.remove();
  document.querySelector("main").insertAdjacentHTML("beforebegin", mark); // escaped by the server's template
  announce();
}

// A browser lets a page make sound only once it has been touched, and Safari only if the sound started then.
function unlockAudio() {
  if (!muted() && !unlocked) wakeAudio();
}

soundButton.ariaPressed = !muted();
soundButton.addEventListener("click", () => {
  localStorage.setItem("turn-sound", muted() ? "on" : "off");
  soundButton.ariaPressed = !muted();
  unlockAudio();
  chime();
});
document.addEventListener("click", unlockAudio);
document.addEventListener("keydown", unlockAudio);

if (atTable) {
  announce();
  document.addEventListener("prival:refreshed", announce);
} else {
  document.addEventListener("prival:changed", ({ detail }) => (!detail || detail.includes("fight")) && ask());
}
