// Holds the event stream for its pages. A page posts { url, campaign, named } to listen and null to leave;
// it hears "open", "lost", or a notice. The stream's address holds the `named` of those that want patches.
const SILENCE = 45000; // the server pings every 15 s; a sleeping phone's socket can die without an error
const HELD_AFTER = 3000; // the server greets at once, so a later greeting was held back on the way
const MOST_NAMED = 3;
const ports = new Map(); // each one's `named`, the latest last
let listed = []; // those in the stream's address
let source = null;
let address = "";
let campaigns = [];
let timer = 0;
let polling = false; // some proxies pass on only a response that has ended, as a poll does after its first news

const tell = (message) => ports.forEach((_named, port) => port.postMessage(message));

function connectIn(delay) {
  clearTimeout(timer);
  timer = setTimeout(connect, delay);
}

function close() {
  clearTimeout(timer);
  source?.close();
  source = null;
  campaigns = [];
}

function connect() {
  close();
  if (!ports.size) return;
  const url = new URL(address, location.href);
  listed = polling ? [] : [...ports.values()].filter(Boolean).slice(-MOST_NAMED);
  url.search = polling ? "poll" : new URLSearchParams(listed.map((named) => ["page", named]));
  source = new EventSource(url);
  let greeted = 0;
  if (polling) {
    connectIn(SILENCE);
    setTimeout(tell, 1000, "open"); // pages catch up on what fell between two polls, as the greeting comes too late
  } else timer = setTimeout(startPolling, HELD_AFTER);
  source.addEventListener("hello", (event) => {
    greeted = Date.now();
    campaigns = JSON.parse(event.data).map(String);
    connectIn(SILENCE);
    if (listed.length) awaitFirstPing();
    if (!polling) tell("open");
  });
  source.addEventListener("ping", () => {
    if (Date.now() - greeted > HELD_AFTER) polling = false; // nothing holds events back: the link was only slow
    connectIn(SILENCE);
  });
  source.onmessage = (event) => tell(event.data);
  source.onerror = () => {
    if (polling && greeted) return connect();
    close();
    tell("lost");
    connectIn(1000);
  };
}

// It follows the first patches, which take longer than a greeting.
function awaitFirstPing() {
  clearTimeout(timer);
  timer = setTimeout(startPolling, 3 * HELD_AFTER);
}

function startPolling() {
  polling = true;
  connect();
}

function serve(port) {
  port.onmessage = ({ data }) => {
    const before = ports.get(port);
    ports.delete(port);
    if (!data) return void ((!ports.size || listed.includes(before)) && connect());
    ports.set(port, data.named || (listed.includes(before) && before)); // a tab that is hidden keeps its place
    address = data.url;
    const served = polling || !data.named || listed.includes(data.named);
    if (served && campaigns.includes(data.campaign)) port.postMessage("open");
    else connect();
  };
}

if ("onconnect" in self) self.onconnect = (event) => serve(event.ports[0]);
else serve(self);
