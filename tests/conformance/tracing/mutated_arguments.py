# Lists, dicts and objects that the body changes.
import tensorflow as tf


class Box:
  items = 0


@tf.function
def change(x, how):
  if how == "append":
    x.append(1)
  elif how == "set":
    x["k"] = 2
  elif how == "copy":
    x = dict(x, k=2)
  elif how == "inner":
    x[0].pop()
  elif how == "same":
    x[0] = x[0]
  elif how == "sort":
    x.sort()
  else:
    x.items += 1
  return 0


box = Box()
for x, how in (([], "append"), ({"k": 1}, "set"), ({"k": 2}, "set"), ({"k": 1}, "copy"), (([1],), "inner"),
               ([tf.constant(1)], "same"), ([2, 1], "sort"), (box, "object"), (box, "object")):
  try:
    change(x, how)
    print(how, "fine", x if how != "object" else x.items)
  except ValueError:
    print(how, "ValueError", x)
