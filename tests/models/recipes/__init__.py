"""A recipe saves a model in the folder that it is given, and returns the calls to record."""

from . import graphs, keras_models, op_families, uneven

RECIPES = {
    recipe.__name__: recipe
    for recipe in [*graphs.RECIPES, *keras_models.RECIPES, *op_families.RECIPES, *uneven.RECIPES]
}
