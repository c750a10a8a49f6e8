"""The public Python API: each function does what the command of the same name does.

`__init__.pyi` lists the names. Each is imported when it is first used, so that one job does not
wait for the code of all the others.
"""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
