# A copy of the weights follows them inside a tf.function.
# tolerance: 1e-5
import keras
import tensorflow as tf

keras.utils.set_random_seed(7)
student = keras.Sequential([keras.Input((2,)), keras.layers.Dense(2, kernel_initializer=keras.initializers.HeNormal()), keras.layers.Dropout(0.1)])
teacher = keras.models.clone_model(student)


@tf.function
def follow(targets, sources, tau):
    for target, source in zip(targets.variables[:2], sources.variables):
        target.assign(source * tau + target * (1 - tau))


print(teacher.get_weights()[0], teacher.name, teacher.layers[0].name)
follow(teacher, student, 0.5)
print(teacher.get_weights()[0])
