from slotwise.training.export import snapshot_tables


def test_a_model_keeps_a_servers_address_but_not_its_password(toy_project, tmp_path):
    class ServerTable:
        url = "postgresql://owner:hunter2@db.example/shop"
        domain = toy_project.schema.domains["hotel"].model_copy(update={"table": url})

    schema = snapshot_tables(toy_project.schema, {"hotel": ServerTable}, tmp_path)
    assert (
        schema.domains["hotel"].table == "postgresql://owner:${HOTEL_DB_PASSWORD}@db.example/shop"
    )
    assert not any(tmp_path.iterdir())
