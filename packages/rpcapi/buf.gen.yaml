# "npm run generate" writes src/generated from the .proto. A test fails if that has been forgotten.
version: v2
inputs:
  - directory: proto
plugins:
  - local: protoc-gen-es
    out: src/generated
    opt: target=ts
