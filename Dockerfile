ARG BASE_IMAGE=python:3.13-slim

FROM ${BASE_IMAGE} AS build
RUN python3 -m venv /opt/shadowwar && python3 -m venv /opt/builder
WORKDIR /source
COPY requirements.txt requirements-build.txt ./
RUN /opt/shadowwar/bin/pip install --no-cache-dir --require-hashes -r requirements.txt \
    && /opt/builder/bin/pip install --no-cache-dir --require-hashes -r requirements-build.txt
COPY . .
RUN /opt/builder/bin/hatchling build --target wheel \
    && /opt/shadowwar/bin/pip install --no-cache-dir --no-index --no-deps dist/*.whl

FROM ${BASE_IMAGE}
RUN useradd --uid 10001 --user-group --no-create-home --home-dir /data shadowwar \
    && install --directory --mode 700 --owner shadowwar --group shadowwar /data
COPY --from=build /opt/shadowwar /opt/shadowwar
ENV PATH=/opt/shadowwar/bin:$PATH \
    PYTHONUNBUFFERED=1 \
    SHADOWWAR_DB=/data/shadowwar.db
USER 10001:10001
WORKDIR /data
VOLUME /data
HEALTHCHECK --interval=60s --timeout=20s --start-period=120s CMD ["shadowwar", "health"]
ENTRYPOINT ["shadowwar"]
CMD ["run"]
