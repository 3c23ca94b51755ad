"""One folder for each feature, with its logic, screens and words. Others import only its `door`."""
