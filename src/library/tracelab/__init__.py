"""What Tracelab offers to programs beyond TensorFlow."""
