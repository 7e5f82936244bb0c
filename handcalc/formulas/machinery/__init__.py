"""What makes a function a formula. The topics can be read without any of it."""
