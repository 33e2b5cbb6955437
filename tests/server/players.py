"""Players, who keep one token for all their tables."""

from server.serving import Person


class Player:
    def __init__(self, server, name="Aoi", token=None):
        self.server, self.name, self.token = server, name, token
        if token is None:
            reply = server.http.post("/players", json={"name": name})
            assert reply.status_code == 201, reply.text
            self.id, self.token = reply.json()["id"], reply.json()["token"]

    def at(self, server):
        return Player(server, self.name, self.token)

    def ask(self, method, path, body=None, **params):
        headers = {"Authorization": f"Bearer {self.token}"}
        return self.server.http.request(method, path, json=body, headers=headers, params=params)

    def ok(self, method, path, body=None, **params):
        reply = self.ask(method, path, body, **params)
        assert reply.is_success, reply.text
        return reply.json() if reply.content else None

    def me(self):
        return self.ok("GET", "/me")

    def results(self):
        return self.ok("GET", "/me/results")

    def device(self, **more):
        """Another of their devices, with its id as `device_id`."""
        added = self.ok("POST", "/me/devices", more)
        other = Player(self.server, self.name, added["token"])
        other.device_id = added["id"]
        return other

    def visit(self, table):
        return Person(self.server, table, self.token)

    def sit(self, table):
        self.ok("POST", f"/tables/{table}/seats", {"name": self.name})
        return self.visit(table)

    def lay(self, *seats, game="hens", **more):
        """A new table, at which they sit."""
        return self.sit(self.ok("POST", "/tables", {"game": game, "seats": seats, **more})["id"])


def names(body):
    return [seat["name"] for seat in body["seats"]]
