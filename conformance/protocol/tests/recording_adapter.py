"""An adapter for the tests, which runs nothing and copies each request to the file named."""

import json
import sys

FEATURES = ["custom_jvp3", "custom_jvp_classic", "x64"]
HELLO = {"type": "hello", "protocol": 1, "name": "recorder", "version": "1", "features": FEATURES}

with open(3, "rb") as requests, open(4, "w") as replies, open(sys.argv[1], "ab", 0) as record:
    for line in requests:
        record.write(line)
        request = json.loads(line)
        result = {"type": "result", "id": request.get("id"), "unsupported": "everything"}
        print(json.dumps(HELLO if request["type"] == "hello" else result), file=replies, flush=True)
