"""What `compose.yaml` must hold for a second `docker compose up` to do what its user means."""

import re
from pathlib import Path

import pytest
import yaml

from tests.serving import Server
from tests.web.test_server import fetch
from trainer.store import quota

COMPOSE = yaml.safe_load((Path(__file__).parents[2] / "compose.yaml").read_text())
SERVICES = COMPOSE["services"]


def variables(part):
    return set(re.findall(r"\$\{(\w+)", str(part)))


def test_a_changed_variable_recreates_every_container_that_it_affects():
    """Compose compares services, and overlooks the content of their configs."""
    assert variables(COMPOSE["configs"]) == {"DOMAIN"} <= variables(SERVICES["proxy"])


def test_no_variable_is_read_only_when_the_database_is_made():
    assert not variables(SERVICES["database"]) and SERVICES["database"]["network_mode"] == "none"


def test_the_storage_limit_can_be_raised_in_the_env_file():
    assert variables(SERVICES["trainer-1"]["environment"].get(quota.VARIABLE)) == {quota.VARIABLE}


def test_every_image_of_ours_is_built_anew():
    assert {each.get("pull_policy") for each in SERVICES.values() if "build" in each} == {"build"}


def test_the_proxy_is_on_a_network_with_ipv6():
    assert any(COMPOSE["networks"][name].get("enable_ipv6") for name in SERVICES["proxy"]["networks"])


@pytest.mark.slow
def test_a_trainer_reaches_the_database_by_the_socket_that_they_share(cluster, tmp_path):
    trainer, database = SERVICES["trainer-1"], cluster.new_database()
    [shared] = set(trainer["volumes"]) & set(SERVICES["database"]["volumes"])
    url = trainer["environment"]["DURAK_TRAINER_DATABASE_URL"].replace(
        "durak@/durak", f"postgres@/{database}"
    )
    url = url.replace(shared.partition(":")[2], str(cluster.socket_folder))
    server = Server(tmp_path, ["--database-url", url], variables={"PGPORT": str(cluster.port)}).start()
    try:
        assert fetch(server, "/health").status == 200
    finally:
        server.kill()
