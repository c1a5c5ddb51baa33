name: Downloads

on: workflow_dispatch

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # A fixed release, since a download needs a C library at least as new as its builder's.
          - {name: linux, runner: ubuntu-24.04, python: .venv/bin/python}
          - {name: windows, runner: windows-latest, python: .venv/Scripts/python}
          - {name: macos, runner: macos-latest, python: .venv/bin/python}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 45
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - name: Install a display and cc65
        if: matrix.name == 'linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y xvfb xdotool libgl1 libgl1-mesa-dri libegl1 cc65
      - name: Test
        run: python tools/run.py test -m "${{ matrix.name != 'linux' && 'not slow' || '' }}"
      - name: Build the download
        run: |
          ${{ matrix.python }} tools/executable.py --out dist
          dist/polder-*/polder --version
      - uses: actions/upload-artifact@v7
        with:
          name: polder-${{ matrix.name }}
          path: |
            dist/*.zip
            dist/*.tar.gz
          if-no-files-found: error
      - name: Build the page
        if: matrix.name == 'linux'
        run: |
          ${{ matrix.python }} -m game export --out web
          ${{ matrix.python }} -m game export --out web --offline
      - uses: actions/upload-artifact@v7
        if: matrix.name == 'linux'
        with:
          name: polder-web
          path: |
            web/polder.html
            web/*.zip
          if-no-files-found: error
