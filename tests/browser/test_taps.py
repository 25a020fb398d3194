"""A double tap presses once, and a fault in a page fails its test."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.demo

TABLE = "/c/demo-zone/"
# A second tap on one spot, as an iPhone reports it, once the first has been answered.
TAP_AGAIN_LATER = """(button) => new Promise((resolve) => {
  const tap = (target) => {
    target.dispatchEvent(new PointerEvent("pointerdown", {bubbles: true, pointerType: "touch"}));
    const click = new MouseEvent("click", {bubbles: true, cancelable: true, detail: 1});
    target.dispatchEvent(Object.defineProperty(click, "timeStamp", {value: 1}));
  };
  const tapAgain = () => resolve(tap(document.querySelector("dialog .primary")));
  document.addEventListener("htmx:afterSettle", tapAgain);
  tap(button);
})"""


def posts_of(page):
    sent = []
    page.on("request", lambda request: request.method == "POST" and sent.append(request.url))
    return sent


def test_a_second_press_while_the_first_is_on_its_way_is_not_sent(open_page):
    page = open_page(TABLE, user="player2", phone=True)
    page.clock.install()
    page.goto(page.locator(".actor-name").get_attribute("href"))
    page.locator("[hx-get*=give-money]").first.dispatch_event("click")
    page.fill("dialog [name=amount]", "1")
    page.locator("dialog [name=to]").first.check()
    sent = posts_of(page)
    page.eval_on_selector("dialog .primary", "(give) => { give.click(); give.click() }")
    expect(page.locator("#toast")).to_be_visible()
    page.wait_for_function("() => !document.querySelector('.htmx-request')")
    assert len(sent) == 1 and page.locator("#toast.failed").count() == 0
    page.clock.fast_forward(5000)
    expect(page.locator("#toast")).to_be_hidden()  # it passes by itself


def test_a_second_tap_does_not_press_what_has_come_under_the_finger(open_page):
    page = open_page(TABLE, user="gm", phone=True)
    page.evaluate("addEventListener('submit', () => (window.submitted = true), true)")
    page.locator(".weapons [hx-get]").first.evaluate(TAP_AGAIN_LATER)
    assert not page.evaluate("window.submitted")
    page.click("dialog .primary")
    assert page.evaluate("window.submitted")


@pytest.mark.parametrize(
    ("spoil", "told"),
    [
        ("setTimeout(() => missing())", "missing is not defined"),
        ("void Promise.reject(new Error('unheard'))", "unheard"),
        ("document.body.setAttribute('style', 'color: red')", "Content Security Policy"),
        ("document.body.append(Object.assign(new Image(), {src: '/static/gone.png'}))", "404"),
        ("void fetch('/crash')", "500 from"),
        ("void htmx.ajax('GET', '/crash', {swap: 'none'}).catch(() => {})", "500 from"),
        ("void setTimeout(() => location.assign('/crash'))", "500 from"),
        ("void htmx.ajax('GET', '/healthz', '#nowhere').catch(() => {})", "htmx:targetError"),
    ],
)
def test_a_fault_in_a_page_is_noticed(open_page, page_faults, spoil, told):
    page = open_page("/accounts/login/")
    page.route("**/crash", lambda route: route.fulfill(status=500, content_type="text/html", body="Crash"))
    page.evaluate(spoil)
    for _look in range(300):
        if not page_faults:
            page.wait_for_timeout(100)
    assert told in page_faults.pop()
