"""Name scopes."""

from tensorflow._core import current_name_scope, enter_name_scope, export


@export("name_scope")
class name_scope:
    def __init__(self, name: str) -> None:
        if not isinstance(name, str):
            raise ValueError("The name of a tf.name_scope must be a string")
        self.name = name
        self._outer_scopes: list[str] = []

    def __enter__(self) -> str:
        self._outer_scopes.append(enter_name_scope(self.name))
        return current_name_scope()

    def __exit__(self, *exception: object) -> None:
        enter_name_scope(self._outer_scopes.pop())


@export("get_current_name_scope")
def get_current_name_scope() -> str:
    return current_name_scope().rstrip("/")
