def pytest_addoption(parser):
    parser.addoption("--renew", action="store_true", help="replace the reference screenshots")
