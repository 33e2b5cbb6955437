"""Where a device takes its pushes, and the key that they are signed with."""

import base64
import re

import sqlalchemy as sa
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import ec
from pydantic import BaseModel

from tomarigi._core.errors import InvalidInput
from tomarigi._core.text import Language, Text
from tomarigi._server.storage import schema
from tomarigi._server.storage.schema import push_key

# Of Chrome and its kin, Firefox, Safari and Edge. The server must not be sent anywhere else.
SERVICES = re.compile(
    r"https://(fcm\.googleapis\.com|jmt17\.google\.com|updates\.push\.services\.mozilla\.com"
    r"|([a-z0-9-]+\.)+(push\.apple\.com|notify\.windows\.com))/[!-\[\]-~]+"
)
_AUTH_BYTES = 16


class Subscription(BaseModel):
    endpoint: str
    p256dh: str
    auth: str
    language: Language

    def check(self) -> None:
        if not SERVICES.fullmatch(self.endpoint):
            raise InvalidInput(
                Text(
                    "Pushes go only to the push services of Google, Mozilla, Apple and Microsoft.",
                    "通知は Google、Mozilla、Apple、Microsoft のサービスにしか送れません。",
                )
            )
        try:
            ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), _decoded(self.p256dh))
            whole = len(_decoded(self.auth)) == _AUTH_BYTES
        except ValueError:
            whole = False
        if not whole:
            raise InvalidInput(
                Text(
                    "The subscription's keys are not valid.",
                    "通知の登録に使う鍵が正しくありません。",
                )
            )


def _decoded(text: str) -> bytes:
    return base64.urlsafe_b64decode(text + "==")


def own_key(connection: sa.Connection) -> tuple[str, str]:
    """The `private` and `public` halves, as PEM. The first server makes them for all."""
    stored = sa.select(push_key.c.private, push_key.c.public)
    if connection.execute(stored).first() is None:
        key, pem = ec.generate_private_key(ec.SECP256R1()), serialization.Encoding.PEM
        private = key.private_bytes(
            pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
        )
        public = key.public_key().public_bytes(pem, serialization.PublicFormat.SubjectPublicKeyInfo)
        insert = schema.insert(connection.engine.name, push_key).on_conflict_do_nothing()
        connection.execute(
            insert, {"id": 1, "private": private.decode(), "public": public.decode()}
        )
    row = connection.execute(stored).one()
    return row.private, row.public
