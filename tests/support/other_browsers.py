"""Firefox and WebKit, through Selenium. Playwright can drive only its own builds of them."""

import os
import shutil
import subprocess
from contextlib import contextmanager

from selenium import webdriver
from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait
from selenium.webdriver.webkitgtk.service import Service as WebKitService

# Selenium is given every driver, so it has no reason to download one or to report that it did.
SELENIUM_OFFLINE = {"SE_OFFLINE": "true", "SE_AVOID_STATS": "true"}
_FIREFOX_PREFERENCES = {
    # geckodriver turns off updates and telemetry. With no names resolved, what is left reaches nobody.
    "network.dns.disabled": True,
    "network.trr.mode": 5,
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    # Fewer processes start sooner.
    "fission.autostart": False,
    "dom.ipc.processPrelaunch.enabled": False,
    # Optimising Python's WebAssembly takes longer than the test uses it.
    "javascript.options.wasm_optimizingjit": False,
    # A finger is the only pointer, as on a phone.
    "ui.primaryPointerCapabilities": 1,
    "ui.allPointerCapabilities": 1,
}


def _find_firefox():
    return shutil.which("firefox-esr") or shutil.which("firefox")


def missing_programs():
    missing = [name for name in ("geckodriver", "WebKitWebDriver", "Xvfb") if not shutil.which(name)]
    return missing if _find_firefox() else [*missing, "firefox"]


def _environment(home):
    """The browsers keep their caches out of the person's own folders."""
    return {name: value for name, value in os.environ.items() if not name.startswith("XDG_")} | {
        "HOME": str(home)
    }


@contextmanager
def firefox(home):
    options = webdriver.FirefoxOptions()
    options.binary_location = _find_firefox()
    options.add_argument("-headless")
    for name, value in _FIREFOX_PREFERENCES.items():
        options.set_preference(name, value)
    service = webdriver.FirefoxService(shutil.which("geckodriver"), env=_environment(home))
    with webdriver.Firefox(options, service) as driver:
        yield Tab(driver)


@contextmanager
def webkit(home):
    """WebKitGTK's own small browser, which makes no requests by itself. It cannot run without a screen."""
    with _virtual_screen() as display:
        screen = {"DISPLAY": display, "GDK_BACKEND": "x11", "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        not_optimising = {"JSC_useOMGJIT": "0", "JSC_useFTLJIT": "0"}
        env = _environment(home) | screen | not_optimising
        service = WebKitService(shutil.which("WebKitWebDriver"), env=env)
        with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
            yield Tab(driver)


@contextmanager
def _virtual_screen():
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1100x900x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as screen:
        try:
            yield f":{screen.stdout.readline().strip()}"
        finally:
            screen.terminate()


class Tab:
    """Uses a page by its words. Each step waits for what it needs to be shown."""

    def __init__(self, driver):
        self.driver = driver

    def find(self, xpath):
        def shown(driver):
            return next((each for each in driver.find_elements(By.XPATH, xpath) if each.is_displayed()), None)

        wait = WebDriverWait(self.driver, 90, 0.2, [StaleElementReferenceException])
        return wait.until(shown, f"{self.driver.name} does not show {xpath}")

    def see(self, text):
        return self.find(f"//main//*[text()[contains(., '{text}')]]")

    def field(self, label):
        return self.find(f"//input[@id = //label[normalize-space() = '{label}']/@for]")

    def press(self, name):
        self.find(f"//button[normalize-space() = '{name}' or @aria-label = '{name}']").click()

    def row(self, guess):
        """The cells of a guess's row, once it is scored."""
        table = "//table[@aria-label = 'Guesses' or caption = 'Guesses']"
        row = self.find(f"{table}/tbody/tr[*[normalize-space() = '{guess}']]")
        return [cell.text for cell in row.find_elements(By.XPATH, "*")]

    def guess(self, code):
        self.field("Your guess").send_keys(code, Keys.ENTER)
        return self.row(code)
