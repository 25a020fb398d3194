"""The journal page stays current, and says so when it cannot."""

import pytest
from playwright.sync_api import expect

JOURNAL = "/c/camp/journal/"
WITHOUT_SHARED_WORKER = "delete window.SharedWorker"


@pytest.fixture(scope="module", autouse=True)
def campaign(site):
    site.found_campaign("camp", "gm", "first")


def line(page):
    return page.locator(".talk [name=text]")


def journal(page):
    return page.locator("#journal")


def send(page, text):
    line(page).fill(text)
    line(page).press("Enter")


def gm_says(site, text):
    assert site.request(f"{JOURNAL}post/", f"text={text}", user="gm").status == 302


def listen(page):
    """Open the journal and wait for the stream's greeting, so that only a notice can bring more."""
    with page.expect_response("**/cursor/"):
        page.goto(JOURNAL)
    return page


@pytest.mark.parametrize("script", ["", WITHOUT_SHARED_WORKER], ids=["shared worker", "own worker"])
def test_a_message_appears_in_another_browser_and_spares_what_is_typed_there(open_page, script):
    gm, player = open_page(JOURNAL, user="gm"), open_page(user="first", phone=True)
    player.add_init_script(script)
    line(listen(player)).fill("half a thou")
    text = f"Слышите вой? {len(script)}"

    send(gm, text)

    expect(journal(player)).to_contain_text(text)
    expect(line(player)).to_have_value("half a thou")
    expect(line(player)).to_be_focused()
    expect(journal(gm)).to_contain_text(text)
    expect(line(gm)).to_have_value("")


def test_changes_come_with_their_notices_and_the_page_never_fetches_itself(open_page, site):
    page, refreshes = listen(open_page(user="first")), []
    page.on("request", lambda request: request.url.endswith(JOURNAL) and refreshes.append(request))

    send(page, "my own words")
    expect(line(page)).to_have_value("")
    expect(journal(page)).to_contain_text("my own words")
    gm_says(site, "an-answer")
    expect(journal(page)).to_contain_text("an-answer")

    page.wait_for_timeout(1200)  # as long as one's own action waits for its notice

    assert refreshes == []


def test_a_page_says_that_the_server_is_down_and_catches_up_when_it_returns(open_page, site):
    page = listen(open_page(user="first"))
    expect(page.locator("#offline")).to_be_hidden()

    site.stop()
    try:
        expect(page.locator("#offline")).to_be_visible()
        site.python(
            "from campaigns.actions.talk import say; from campaigns.engine import Intent;"
            "from campaigns.models import User; from campaigns.viewer import viewer_for;"
            "say(Intent(viewer_for(User.objects.get(username='gm'), 'camp')), text='missed')"
        )
    finally:
        site.start()

    expect(journal(page)).to_contain_text("missed")
    expect(page.locator("#offline")).to_be_hidden()
    gm_says(site, "live-again")
    expect(journal(page)).to_contain_text("live-again")


def test_a_change_between_rendering_and_connecting_is_caught_up(open_page, site):
    page = open_page(user="first")

    def after_a_change(route):
        gm_says(site, "in-the-gap")
        route.continue_()

    page.route("**/js/live.*.js", after_a_change)
    rendered = page.goto(JOURNAL).text()

    assert "in-the-gap" not in rendered
    expect(journal(page)).to_contain_text("in-the-gap")


def test_a_failed_send_is_shown_and_keeps_the_text(open_page):
    page = open_page(JOURNAL, user="first")
    page.route("**/post/", lambda route: route.abort(), times=1)

    send(page, "worth keeping")

    expect(page.locator("#toast")).to_contain_text("The server did not answer")
    expect(line(page)).to_have_value("worth keeping")
    line(page).press("Enter")
    expect(journal(page)).to_contain_text("worth keeping")
    expect(line(page)).to_have_value("")
    assert page.locator("#toast").is_hidden()


@pytest.mark.parametrize(("first", "second"), [("only once", "only once"), ("one thing", "another thing")])
def test_after_a_lost_answer_a_repeat_acts_once_and_new_text_is_not_dropped(open_page, site, first, second):
    page = open_page(JOURNAL, user="first")

    def lose_the_answer(route):
        route.fetch()
        route.abort()

    page.route("**/post/", lose_the_answer, times=1)
    send(page, first)
    expect(page.locator("#toast")).to_be_visible()
    send(page, second)

    expect(line(page)).to_have_value("")
    told = site.text(JOURNAL, user="gm")
    assert told.count(first) == told.count(second) == 1


def test_a_page_that_must_reload_lets_a_tapped_link_go_first(open_page):
    page, held = listen(open_page(user="first")), []
    page.route("**/rules/", lambda route: held.append(route))
    page.route(f"**{JOURNAL}", lambda route: route.fulfill(status=404), times=1)

    with page.expect_response(f"**{JOURNAL}"):
        page.evaluate("""() => {
          document.dispatchEvent(new Event("prival:refresh"));
          document.querySelector("nav a[href$='/rules/']").click();
        }""")
    page.wait_for_timeout(300)  # for the reload that must not come
    held[0].continue_()

    page.wait_for_url("**/rules/")


def test_a_refresh_that_fails_is_tried_again(open_page, site):
    page = listen(open_page(user="first"))
    page.evaluate("history.replaceState(null, '', '?again')")  # an address that the stream does not know
    page.route(f"**{JOURNAL}?again", lambda route: route.abort(), times=1)

    gm_says(site, "second-try")

    expect(journal(page)).to_contain_text("second-try")
    expect(page.locator("#offline")).to_be_hidden()


def test_more_tabs_than_a_browser_has_connections_all_stay_live(open_page, site):
    first = listen(open_page(user="first"))
    tabs = [listen(first.context.new_page()) for _ in range(7)]
    first.close()

    gm_says(site, "to-every-tab")

    for tab in tabs:
        expect(journal(tab)).to_contain_text("to-every-tab")


def test_a_campaign_joined_after_the_stream_opened_is_live_too(open_page, site):
    old = listen(open_page(user="first"))
    site.found_campaign("later", "gm", "first")
    new = old.context.new_page()
    with new.expect_response("**/cursor/"):
        new.goto("/c/later/journal/")

    site.request("/c/later/journal/post/", "text=welcome", user="gm")

    expect(journal(new)).to_contain_text("welcome")
