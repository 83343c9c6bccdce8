exports_files(glob(["*.lock"]))
