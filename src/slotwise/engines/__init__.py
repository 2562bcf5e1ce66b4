"""Internal. Decoding on ONNX Runtime or PyTorch. Engines know tokens, not dialogues."""
