"""The names of `pbem.api`, where the first release had them."""

from pbem.api import *  # noqa: F403
from pbem.api import __all__ as __all__
