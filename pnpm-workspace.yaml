packages:
  - packages/*

catalog:
  "@aws-sdk/client-dynamodb": 3.1189.0
  "@aws-sdk/client-kms": 3.1184.0
  "@aws-sdk/client-s3": 3.1194.0 # Releases from 2027 on need Node 22.
  "@aws-sdk/client-sts": 3.1193.0
  "@aws-sdk/credential-providers": 3.1197.0
  "@azure/identity": 4.13.1 # Later versions need Node 22.
  "@azure/storage-blob": 12.31.0
  "@bufbuild/buf": 1.76.0
  "@bufbuild/protobuf": 2.11.0 # The same as its generator.
  "@bufbuild/protoc-gen-es": 2.11.0 # The latest needs Node 22.
  "@cdktf/hcl2json": 0.21.0
  "@dagrejs/dagre": ^3.1.5
  "@exodus/bytes": ^1.16.0
  "@google-cloud/storage": ^7.22.0
  "@grpc/grpc-js": ^1.14.0
  "@grpc/proto-loader": ^0.8.1
  "@kubernetes/client-node": 1.4.0 # Version 2 crashes Node 20.
  "@types/pg": ^8.23.0
  "@types/ssh2": ^1.15.5
  "@types/tar-stream": ^3.1.5
  "@types/unbzip2-stream": ^1.4.3
  "@types/yargs": ^17.0.35
  "@types/yargs-parser": ^21.0.3
  "@types/yauzl": ^3.4.0
  bcryptjs: ^3.0.3
  fs-native-extensions: 1.4.5 # Later versions crash Node 20.
  google-auth-library: ^10.9.1
  http-proxy-agent: ^7.0.2
  https-proxy-agent: ^7.0.6
  jszip: ^3.10.1
  micromark: ^4.0.3
  micromark-extension-gfm: ^3.0.0
  openpgp: ^6.3.2
  parse5: ^8.1.1
  pg: ^8.23.0
  protobufjs: ^7.5.0
  re2js: ^2.10.0
  ssh2: ^1.17.0
  tar-stream: ^3.3.0
  unbzip2-stream: ^1.4.3
  xz-decompress: ^0.2.3
  yargs: ^17.7.2
  yargs-parser: ^21.1.1
  yauzl: ^3.4.0

catalogs:
  # @google-cloud/storage takes credentials only from the release that it uses itself.
  cloud-storage:
    google-auth-library: ^9.15.1

# No dependency needs its install script.
onlyBuiltDependencies: []
ignoredBuiltDependencies: ["@bufbuild/buf", cpu-features, esbuild, protobufjs, ssh2]

# dependency-cruiser cannot use TypeScript 7: it would skip every .ts file and report success.
packageExtensions:
  dependency-cruiser:
    dependencies:
      typescript: ^6
# ssh2 cannot sign in with an OpenSSH certificate as it is.
patchedDependencies:
  ssh2@1.17.0: patches/ssh2@1.17.0.patch

# The last releases of Azure's shared libraries that run on Node 20.
overrides:
  "@azure/abort-controller": 2.1.2
  "@azure/core-auth": 1.10.1
  "@azure/core-client": 1.10.2
  "@azure/core-http-compat": 2.4.0
  "@azure/core-paging": 1.6.2
  "@azure/core-rest-pipeline": 1.24.0
  "@azure/core-tracing": 1.3.1
  "@azure/core-util": 1.13.1
  "@azure/core-xml": 1.5.1
  "@azure/logger": 1.3.0
  "@azure/storage-common": 12.4.1
  "@typespec/ts-http-runtime": 0.3.6
