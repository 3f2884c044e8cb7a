"""What the pages of `run` and `tournament` hold."""

import base64
import gzip
import json
import re


def data_in(page):
    return json.loads(re.search(r'id="data">(.*?)</script>', page.read_text(encoding="utf-8"))[1])


def unpacked(recorded):
    return json.loads(gzip.decompress(base64.b64decode(recorded)))


def games_in(page):
    return unpacked(data_in(page)["recorded"])
