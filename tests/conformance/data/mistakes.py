# The error types of common mistakes with datasets.
import tensorflow as tf

Dataset = tf.data.Dataset
numbers = Dataset.range(4)
attempts = {
    "lengths": lambda: Dataset.from_tensor_slices(([1, 2], [1, 2, 3])),
    "scalar": lambda: Dataset.from_tensor_slices(3),
    "ragged": lambda: Dataset.from_tensor_slices([[1], [2, 3]]),
    "batch": lambda: numbers.batch(0),
    "float": lambda: numbers.take(1.5),
    "index": lambda: numbers[0],
    "next": lambda: next(numbers),
    "arguments": lambda: numbers.map(lambda a, b: a),
    "predicate": lambda: numbers.filter(lambda x: x),
    "state": lambda: numbers.reduce(0, lambda s, x: x),
    "zip": lambda: Dataset.zip([numbers, numbers]),
    "flat": lambda: numbers.flat_map(lambda x: x),
    "concatenate": lambda: numbers.concatenate(Dataset.from_tensors(1.0)),
    "infinite": lambda: len(numbers.repeat()),
    "single": lambda: numbers.get_single_element(),
    "step": lambda: Dataset.range(0, 5, 0),
    "shape": lambda: numbers.shape,
    "division": lambda: list(numbers.map(lambda x: 1 // x)),
}
for name, attempt in attempts.items():
    try:
        attempt()
        print(name, "works")
    except Exception as error:
        print(name, type(error).__name__)
