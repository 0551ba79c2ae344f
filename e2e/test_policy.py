def test_the_page_runs_no_script_but_its_own(open_game, problems):
    problems.expect("Content Security Policy")
    page = open_game()
    blocked = page.evaluate(
        """() => new Promise((resolve) => {
            const blocked = [];
            addEventListener("securitypolicyviolation", ({ blockedURI }) => {
                if (blocked.push(blockedURI) === 2) resolve([blocked.sort(), window.ran]);
            });
            const script = document.createElement("script");
            script.textContent = "window.ran = true";
            document.body.append(script);
            setTimeout("window.ran = true");
        })"""
    )
    assert blocked == [["eval", "inline"], None]
