// An older or searched journal opens with the first part of its page.
// As the reader nears the end of that, the address asks for the whole, so that what comes is as live as the rest.
const watcher = new IntersectionObserver(
  (sightings) => {
    const url = new URL(location);
    if (url.searchParams.has("whole") || !sightings.some(({ isIntersecting }) => isIntersecting)) return;
    url.searchParams.set("whole", "1");
    history.replaceState(null, "", url);
    document.dispatchEvent(new Event("prival:refresh"));
  },
  { rootMargin: "50%" },
);

function watchTheEnd() {
  const end = document.getElementById("older");
  watcher.disconnect();
  if (end) watcher.observe(end);
}

watchTheEnd();
document.addEventListener("prival:refreshed", watchTheEnd);
