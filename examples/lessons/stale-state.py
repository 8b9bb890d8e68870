import tensorflow as tf

class Shop:
    def __init__(self):
        self.tax = 0.25

    @tf.function
    def price(self, net):
        return net * (1 + self.tax)

shop = Shop()
print(shop.price(tf.constant(100.0)).numpy())
shop.tax = 0.5
print(shop.price(tf.constant(100.0)).numpy())
