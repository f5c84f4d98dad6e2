FROM python:3.11-slim AS build
WORKDIR /source
COPY . .
RUN python -m venv /opt/cardnight \
    && /opt/cardnight/bin/pip install --no-cache-dir --constraint constraints.txt ".[expert,postgres]"

FROM python:3.11-slim
RUN groupadd --gid 10001 cardnight \
    && useradd --uid 10001 --gid 10001 --home-dir /data --no-create-home cardnight \
    && install --directory --owner cardnight --group cardnight --mode 700 /data
COPY --from=build /opt/cardnight /opt/cardnight
# The default database is /data/cardnight/cardnight.db. Compiled robots are cached beside it.
ENV PATH=/opt/cardnight/bin:$PATH XDG_DATA_HOME=/data NUMBA_CACHE_DIR=/data/cache
USER 10001:10001
WORKDIR /data
VOLUME /data
ENTRYPOINT ["cardnight"]
CMD ["run"]
