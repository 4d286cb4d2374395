"""A self-signed certificate: browsers give the microphone only to an HTTPS page."""

import ipaddress
import socket
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.x509.oid import ExtendedKeyUsageOID, NameOID

from voicegm.errors import VoicegmError
from voicegm.system import network, paths, storage

_LIFE = timedelta(days=390)  # Apple's devices refuse a longer one
_MARGIN = timedelta(days=2)


def key_and_certificate() -> Path:
    """Give the certificate's file. It is kept while it fits, so a phone is warned only once."""
    path, names = paths.home() / "certificate.pem", _names()
    with suppress(OSError, ValueError, x509.ExtensionNotFound):
        serialization.load_pem_private_key(path.read_bytes(), None)
        kept = x509.load_pem_x509_certificate(path.read_bytes())
        covered = kept.extensions.get_extension_for_class(x509.SubjectAlternativeName).value
        if set(names) <= set(covered) and kept.not_valid_after_utc > datetime.now(UTC) + _MARGIN:
            return path
    try:
        storage.write(path, _generate(names))
    except OSError as error:
        raise VoicegmError(f"cannot write {path}: {error.strerror}") from error
    return path


def _names() -> list[x509.GeneralName]:
    machine = socket.gethostname().partition(".")[0]
    hosts = ["localhost", *([machine, f"{machine}.local"] if machine.isascii() else [])]
    addresses = map(ipaddress.ip_address, ["127.0.0.1", *network.addresses()])
    return [*map(x509.DNSName, hosts), *map(x509.IPAddress, addresses)]


def _generate(names: list[x509.GeneralName]) -> bytes:
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.now(UTC)
    subject = x509.Name([x509.NameAttribute(NameOID.COMMON_NAME, "voicegm")])
    certificate = (
        x509.CertificateBuilder(subject, subject, key.public_key(), x509.random_serial_number())
        .not_valid_before(now - _MARGIN)
        .not_valid_after(now + _LIFE)
        .add_extension(x509.SubjectAlternativeName(names), critical=False)
        .add_extension(x509.ExtendedKeyUsage([ExtendedKeyUsageOID.SERVER_AUTH]), critical=False)
        .sign(key, hashes.SHA256())
    )
    pem = serialization.Encoding.PEM
    private = key.private_bytes(
        pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
    )
    return private + certificate.public_bytes(pem)
