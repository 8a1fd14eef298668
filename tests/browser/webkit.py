"""Debian's WebKitGTK, the nearest thing to Safari that runs without a Mac."""

import subprocess
from contextlib import contextmanager
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.remote.client_config import ClientConfig
from selenium.webdriver.remote.remote_connection import RemoteConnection
from selenium.webdriver.support.wait import WebDriverWait

from tests.programs import program, running
from tests.serving import PATIENCE, free_port


class WebKit:
    def __init__(self, driver):
        self.goto, self.evaluate = driver.get, lambda script: driver.execute_script(f"return {script}")
        self._driver = driver

    def wait_for(self, script):
        return WebDriverWait(self._driver, PATIENCE, 0.05).until(lambda _: self.evaluate(script), script)

    def click(self, script):
        """A real click, on the element that this expression gives."""
        webdriver.ActionChains(self._driver, 0).click(self.wait_for(script)).perform()

    def type(self, script, text):
        self.wait_for(script).send_keys(text)


@contextmanager
def webkit(folder):
    path, port = program("WebKitWebDriver"), free_port()
    screen = [program("Xvfb"), "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x900x24"]
    with subprocess.Popen(screen, stdout=subprocess.PIPE, text=True) as display:
        environment = {
            "DISPLAY": f":{display.stdout.readline().strip()}",
            "HOME": str(folder),
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
        }
        options = webdriver.WebKitGTKOptions()
        options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
        options.add_argument("--automation")
        address = f"http://127.0.0.1:{port}"
        try:
            with (
                running([path, f"--port={port}"], port, env=environment),
                webdriver.Remote(RemoteConnection(client_config=ClientConfig(address)), options=options) as driver,
            ):
                yield WebKit(driver)
        finally:
            display.terminate()
