"""The process that has Arm's converter turn model.tflite into model.mlir."""

import sys

if __name__ == "__main__":
    import tosa_converter_for_tflite as converter

    from tosa_api.formats.converters import DAMAGED, RESULT

    try:
        converter.tflite_flatbuffer_to_tosa_mlir(
            "model.tflite",
            RESULT,
            converter.TosaConverterOutputFormat.Text,
            converter.TosaConverterDebugInfo.Enable,
        )
    except Exception as error:  # the file is unreadable; unsupported operators do not raise
        print(f"error: {error}")
        sys.exit(DAMAGED)
