"""What is wrong with a page as it stands: axe-core's serious findings, and overflow on a phone."""

from axe_playwright_python.base import AXE_SCRIPT

from tests.browser.conftest import DESKTOP, PHONE

# Contrast is slow to judge, so in a page of one width, one text stands for all that are painted alike on the
# same ground. Each run of axe reads the whole page, however small its scope.
_AXE = """async (scope) => {
  const groundOf = (element) => {
    if (!element) return "";
    const {backgroundColor, backgroundImage, opacity, position} = getComputedStyle(element);
    const own = `${backgroundColor} ${backgroundImage} ${opacity} ${position};`;
    return groundOf(element.parentElement) + (own === "rgba(0, 0, 0, 0) none 1 static;" ? "" : own);
  };
  const looks = (element) => {
    const {color, font, textShadow} = getComputedStyle(element);
    const kind = [element.localName, element.getAttribute("class"), !element.closest(":disabled")];
    return [...kind, color, font, textShadow, groundOf(element)].join();
  };
  const isWord = (node) => node.nodeType === Node.TEXT_NODE && /\\p{L}|\\d/u.test(node.data);
  const hasText = (each) => each.matches("input, select, textarea") || [...each.childNodes].some(isWord);
  const elements = [...document.querySelector(scope).querySelectorAll("*")];
  const texts = elements.filter((each) => hasText(each) && each.checkVisibility()).reverse();
  const found = [];
  const judged = (window.judged ??= new Set());
  axe.configure({rules: [{id: "color-contrast", selector: "[data-judged], [data-judged] *"}]});
  async function run(theme, context, rules) {
    // Preloading serves only rules on media and orientation, and breaks the content security policy.
    const {violations} = await axe.run(context, {preload: false, resultTypes: ["violations"], ...rules});
    for (const {id, nodes} of violations) {
      for (const {impact, html, failureSummary} of nodes) {
        const fault = `${theme}, ${id}: ${html.slice(0, 160)} ${failureSummary}`;
        if (["serious", "critical"].includes(impact)) found.push(fault);
      }
    }
  }
  for (const theme of ["dark", "light"]) {
    document.documentElement.dataset.theme = theme;
    document.getAnimations().forEach((transition) => transition.finish());
    const samples = new Map(texts.map((each) => [[theme, innerWidth, looks(each)].join(), each]));
    const include = [...samples].filter(([look]) => !judged.has(look)).map(([, each]) => each);
    samples.forEach((_each, look) => judged.add(look));
    include.forEach((each) => each.toggleAttribute("data-judged", true));
    if (theme === "light") await run(theme, scope, {});
    else if (include.length) await run(theme, {include}, {runOnly: ["color-contrast", "link-in-text-block"]});
    include.forEach((each) => each.removeAttribute("data-judged"));
  }
  return found;
}"""
_OVERFLOW = """() => {
  const width = document.documentElement.clientWidth;
  const boxes = [document.documentElement, ...document.querySelectorAll("dialog[open]")];
  const wide = boxes.filter((box) => box.scrollWidth > box.clientWidth);
  const faults = wide.map((box) => `overflow: ${box.localName} by ${box.scrollWidth - box.clientWidth} px`);
  for (const button of document.querySelectorAll("button, .button")) {
    if (getComputedStyle(button, "::after").position === "absolute") continue; // room for a finger
    if (button.scrollWidth > button.clientWidth + 1) faults.push(`overflow: «${button.innerText}»`);
  }
  for (const menu of document.querySelectorAll("details.menu:not([open])")) {
    if (menu.dataset.menuUrl && !menu.lastElementChild.firstChild) continue; // not fetched yet
    menu.open = true;
    const {left, right} = menu.lastElementChild.getBoundingClientRect();
    if (left < 0 || right > width) faults.push(`overflow: a menu in #${menu.closest("[id]")?.id}`);
    menu.open = false;
  }
  return faults;
}"""
# Menus cover the page, so they are looked at apart from it: one of each make-up in a tab.
_MARK_MENUS = """() => {
  const shown = [...document.querySelectorAll("details.menu")].filter((menu) => menu.checkVisibility());
  const makeUp = (menu) => [...menu.querySelectorAll("*")].map((part) => part.localName).join();
  const kinds = shown.filter((menu) => !sessionStorage[makeUp(menu)] && (sessionStorage[makeUp(menu)] = 1));
  kinds.forEach((menu, index) => (menu.dataset.kind = index));
  return kinds.length;
}"""


def overflows(page):
    return page.evaluate(_OVERFLOW)


def faults(page, scope="html", menus=False):
    """In both themes, on a laptop and on a phone, with everything unfolded."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE_SCRIPT)
    page.evaluate("document.querySelectorAll('details:not(.menu)').forEach((fold) => (fold.open = true))")
    found = []
    for screen in (DESKTOP, PHONE):
        page.set_viewport_size(screen["viewport"])
        here = page.evaluate(_AXE, scope) + (overflows(page) if screen is PHONE else [])
        for index in range(page.evaluate(_MARK_MENUS) if menus and screen is DESKTOP else 0):
            menu = f'details.menu[data-kind="{index}"]'
            page.eval_on_selector(menu, "(menu) => { menu.open = true; menu.scrollIntoView() }")
            page.wait_for_selector(f"{menu} > div > *", state="attached")  # some are fetched as they open
            here += page.evaluate(_AXE, menu)
            page.eval_on_selector(menu, "(menu) => { menu.open = false; scrollTo(0, 0) }")
        found += [" ".join(f"{screen['viewport']['width']} px, {fault}".split()) for fault in here]
    return found
