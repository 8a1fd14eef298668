import pytest

from tests.serving import Server


@pytest.fixture(scope="session", params=[None, "app.py"], ids=["durak-trainer", "streamlit run"])
def server(request, tmp_path_factory):
    """The two ways to start the app must behave the same."""
    started = Server(tmp_path_factory.mktemp("server"), script=request.param).start()
    yield started
    started.kill()
    assert "Traceback" not in started.output(), started.output()
