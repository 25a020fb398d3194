// Holds the event stream for its pages. A page posts { url, campaign } to listen and null to leave;
// it hears "open", "lost", or a notice.
const SILENCE = 45000; // the server pings every 15 s; a sleeping phone's socket can die without an error
const ports = new Set();
let source = null;
let address = "";
let campaigns = [];
let timer = 0;

const tell = (message) => ports.forEach((port) => port.postMessage(message));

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
  source = new EventSource(address);
  connectIn(SILENCE);
  source.addEventListener("hello", (event) => {
    campaigns = JSON.parse(event.data).map(String);
    tell("open");
  });
  source.addEventListener("ping", () => connectIn(SILENCE));
  source.onmessage = (event) => tell(event.data);
  source.onerror = () => {
    close();
    tell("lost");
    connectIn(1000);
  };
}

function serve(port) {
  port.onmessage = ({ data }) => {
    if (!data) {
      ports.delete(port);
      if (!ports.size) close();
      return;
    }
    ports.add(port);
    address = data.url;
    if (campaigns.includes(data.campaign)) port.postMessage("open");
    else connect();
  };
}

if ("onconnect" in self) self.onconnect = (event) => serve(event.ports[0]);
else serve(self);
