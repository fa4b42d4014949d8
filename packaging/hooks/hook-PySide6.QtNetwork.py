"""Replaces the stock hook, which collects TLS plugins and OpenSSL. We use only local sockets."""
