from .pseudo import make_app, pseudo_catalogue

__all__ = ["make_app", "pseudo_catalogue"]
